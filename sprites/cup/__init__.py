"""The look of One Night World Cup: a stadium at night, and all that stands in it."""
