"""The bundled font: its measures and its glyphs."""
