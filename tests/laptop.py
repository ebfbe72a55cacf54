"""The real program, on a laptop whose address is whatever a file in its data folder says."""

import os
import sys
from pathlib import Path

import django
import ifaddr

PROGRAM = (sys.executable, "-P", __file__)


def adapters():
    addresses = Path(os.environ["WHISTDRIVE_DATA"], "wi-fi").read_text().split()
    return [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(one, 24, "wlan0") for one in addresses])]


def set_up(*args, really=django.setup, **options):
    """It listens on loopback alone, but names its address as one that listens on them all."""
    really(*args, **options)
    from whistdrive.laptop import addresses

    addresses.only_address = lambda: None


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent.parent))
    ifaddr.get_adapters, django.setup = adapters, set_up
    from whistdrive.commands import main

    main()
