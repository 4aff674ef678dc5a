"""An event's figures, as text, as a web page and as CSV, and the merge of several cabinets."""
