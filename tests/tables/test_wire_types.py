from scripts import wire_types


def test_the_clients_types_are_current():
    written = wire_types.TARGET.read_text(encoding="utf-8")
    assert written == wire_types.declarations(), "Run: python scripts/wire_types.py"
