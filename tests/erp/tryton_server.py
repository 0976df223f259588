"""Starts Tryton in this process, on a new SQLite database."""

import os
import secrets
import subprocess
import sys
from pathlib import Path
from typing import Any

from proteus import Model, config

MODULES = ["account_payment_sepa", "account_statement_sepa"]


def start(folder: Path) -> None:
    # The user's own settings could name a real database.
    for name in [name for name in os.environ if name.startswith("TRYTOND_")]:
        del os.environ[name]
    os.environ["TRYTOND_DATABASE__PATH"] = str(folder)
    os.environ["DB_NAME"] = "erp"
    (folder / "erp.sqlite").touch()
    password = folder / "password"
    password.write_text(secrets.token_hex())
    admin = Path(sys.executable).with_name("trytond-admin")
    subprocess.run(
        [admin, "--database", "erp", "--email", "", "--activate-dependencies", "--update", *MODULES],
        env={**os.environ, "TRYTONPASSFILE": str(password)},
        check=True,
    )
    config.set_trytond()


def create(model: str, /, **fields: Any) -> Any:
    record = Model.get(model)()
    # One by one and in order, since each field fills in others, as in a form.
    for name, value in fields.items():
        if isinstance(value, list):
            getattr(record, name).extend(value)
        else:
            setattr(record, name, value)
    record.save()
    return record


def only(model: str, *domain: tuple[str, str, Any]) -> Any:
    (record,) = Model.get(model).find(list(domain))
    return record
