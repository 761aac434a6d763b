"""What is generated from the vocabularies for modders: the reference page, and a grammar for editors."""
