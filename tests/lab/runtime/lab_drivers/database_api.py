"""Trove's API, with the lab's task manager in the same process."""

from trove.cmd import app_wsgi
from trove.taskmanager import api

from lab_drivers.database import TaskManager

api.API = TaskManager
application = app_wsgi.application
