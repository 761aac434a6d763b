"""Drawing for print: in millimetres, with the screen's art as pictures and its words as real text."""
