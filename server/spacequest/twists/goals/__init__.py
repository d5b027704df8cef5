"""Goals to race for, the markers they earn, scouting and home worlds, and the solo campaigns built on them."""
