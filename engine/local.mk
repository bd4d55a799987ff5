engine_sources =
