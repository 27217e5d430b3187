"""Each module here lists its routes as `ROUTES`, and is found by the app.

One that needs more may have a `service(app)`: a context manager that is open while the bridge runs.
"""
