"""One Night World Cup: showing cards and betting on teams."""
