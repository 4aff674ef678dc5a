"""What comes next: the order of the screens, and the rules that all of them share."""
