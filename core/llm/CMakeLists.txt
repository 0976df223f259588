target_sources(core PRIVATE
    Abilities.cpp
    CodeBlock.cpp
    Conversation.cpp
    Engine.cpp
    Extractor.cpp
    Failure.cpp
    Form.cpp
    HttpFault.cpp
    Probe.cpp
    Prompt.cpp
    Provider.cpp
    Tool.cpp
    Transport.cpp
    dialects/Anthropic.cpp
    dialects/ChatCompletions.cpp
    dialects/Dialect.cpp
    dialects/Gemini.cpp
    dialects/Ollama.cpp
    dialects/Responses.cpp
    schema/JsonReader.cpp
    schema/Schema.cpp
    schema/SchemaGuard.cpp
    schema/Tidy.cpp
    schema/ValueRules.cpp
    schema/WireSchema.cpp
)
target_link_libraries(core PUBLIC QCoro6::Core PRIVATE Qt6::Network valijson)
