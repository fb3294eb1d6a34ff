// As on iOS, whoever imports the views gets the geometry and the layers too.
@_exported import TouchGraphics
