# What this folder's language is. docs/extending.md says how to add another.

language:
  name: English
  plurals: {one: "1", other: ".*"}

settings:
  language: {name: Language, about: It applies when the game next starts.}
