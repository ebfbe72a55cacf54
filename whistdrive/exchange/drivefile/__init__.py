"""A whole drive as one file, to keep or to carry on at another laptop."""

from whistdrive.exchange.drivefile.exporting import as_download, export_drive
from whistdrive.exchange.drivefile.importing import import_drive
from whistdrive.exchange.drivefile.reading import uploaded

__all__ = ["as_download", "export_drive", "import_drive", "uploaded"]
