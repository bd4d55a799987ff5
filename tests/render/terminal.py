"""Usage: terminal.py COLUMNS COMMAND...

Runs the command with standard output and error on a new terminal, copies what arrives there to
standard output, and exits as the command did.
"""
import os
import struct
import subprocess
import sys
from fcntl import ioctl
from termios import TIOCSWINSZ

screen, terminal = os.openpty()
ioctl(terminal, TIOCSWINSZ, struct.pack("4H", 24, int(sys.argv[1]), 0, 0))
child = subprocess.Popen(sys.argv[2:], stdout=terminal, stderr=terminal)
os.close(terminal)
try:
    while arrived := os.read(screen, 1 << 16):
        sys.stdout.buffer.write(arrived)
except OSError:  # how Linux says that the other side has closed
    pass
sys.exit(child.wait())
