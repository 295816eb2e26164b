"""What any game needs and that draws nothing: files, schemas, text and chance. It knows no game."""
