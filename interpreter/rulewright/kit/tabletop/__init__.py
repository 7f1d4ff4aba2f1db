"""A save for Tabletop Simulator, in the format that its knowledge base describes under “Save File Format”."""
