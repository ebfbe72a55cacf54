"""Who sits where: movements, sit-outs and plans."""
