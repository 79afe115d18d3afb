"""What a moment looks like, described as values. Nothing here touches a pixel."""
