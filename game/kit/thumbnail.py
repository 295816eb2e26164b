"""The small picture of a game's table that the Load screen shows."""

import io

import pygame

SIZE = (384, 216)
ROUGH = (1152, 648)  # A copy of this size is quick to take, and is smoothed while play goes on.


def thumbnail(table: pygame.Surface) -> bytes:
    """Scale the picture down, and encode it as a JPEG."""
    with io.BytesIO() as file:  # pygame keeps a reference to the file, so only closing it frees the memory.
        pygame.image.save(pygame.transform.smoothscale(table, SIZE), file, "jpg")
        return file.getvalue()
