target_sources(core PRIVATE
    CodeBlock.cpp
    Conversation.cpp
    Engine.cpp
    Extractor.cpp
    Failure.cpp
    Form.cpp
    HttpFault.cpp
    Probe.cpp
    Prompt.cpp
    Tool.cpp
    Transport.cpp
    providers/Abilities.cpp
    providers/Anthropic.cpp
    providers/ChatCompletions.cpp
    providers/Dialect.cpp
    providers/Gemini.cpp
    providers/Ollama.cpp
    providers/Provider.cpp
    providers/Responses.cpp
    providers/WireSchema.cpp
    schema/JsonReader.cpp
    schema/Schema.cpp
    schema/SchemaGuard.cpp
    schema/Tidy.cpp
    schema/ValueRules.cpp
)
target_link_libraries(core PUBLIC QCoro6::Core PRIVATE Qt6::Network valijson)
