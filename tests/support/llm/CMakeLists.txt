add_library(test_llm STATIC
    AdvisedCompany.cpp
    AnthropicApi.cpp
    GeminiApi.cpp
    GoodModel.cpp
    GoodTeam.cpp
    HttpServer.cpp
    OllamaApi.cpp
    OpenAiApis.cpp
    ScriptedModel.cpp
)
target_link_libraries(test_llm PUBLIC test_company)
