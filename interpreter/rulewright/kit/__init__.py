"""A game's pieces and boards as a kit to print, and as a table in Tabletop Simulator."""
