"""Where everything goes: the page, then the panes on it, then each pane's maze and panels."""
