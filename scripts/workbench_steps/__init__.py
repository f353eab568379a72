"""What drive_workbench.py does in the browser, one module for each part of the page."""
