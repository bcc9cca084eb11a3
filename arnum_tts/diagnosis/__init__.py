"""Why an engine loses numbers, and which front end brings them back."""
