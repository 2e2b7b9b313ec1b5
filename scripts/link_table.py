"""Adds the packs' new words and lines to the table that class links refer to: `python -m scripts.link_table`."""

from pathlib import Path

from swapfish.games.trading.link import table

if __name__ == "__main__":
    lines = table.missing_lines()
    with Path(table.__file__).with_name("table.tsv").open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
    print(f"{len(lines)} rows added")
