"""Reading a campaign's files into models. One pass finds every problem, each with its file and line."""
