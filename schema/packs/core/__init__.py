"""Cards, classes, ranks and boards: what every game with a full deck stands on."""
