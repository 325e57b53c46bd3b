"""Hold'em: equities, flops and improving."""
