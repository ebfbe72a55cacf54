"""What only a hall's laptop needs: its address, staying awake and its own pages."""
