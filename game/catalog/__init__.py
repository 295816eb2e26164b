"""Components and text: strict YAML loading into frozen, typed definitions."""
