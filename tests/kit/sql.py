"""SQL on either store, for tests that inspect it or lock it."""

import sqlite3
from contextlib import closing

import psycopg


def connected(database):
    if str(database).startswith("postgresql://"):
        return psycopg.connect(database, autocommit=True)
    return closing(sqlite3.connect(database, isolation_level=None))


def run(database, sql):
    with connected(database) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []
