actions:
	chop: pass  # error: indented with a tab
