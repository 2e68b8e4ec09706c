"""The former name of `pool`."""

from mvreport.core.pool import ProcessPool

Crew = ProcessPool
