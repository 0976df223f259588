"""What the finance agent is shown of the problems that only meaning reveals, and what a real model makes of it.

Usage: judgement.py [URL]

Without a URL, a scripted model approves the whole run, and the requests are searched for each deciding fact. With
that of a llama.cpp server, its model assesses the labelled lines twice: as they are sent, and with the dossiers and
the company's rules taken out on the way.
"""

import csv
import json
import sys
import tempfile
import threading
import urllib.error
import urllib.request
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from product import DATA, Payment, Row, call, read_rows, require_data, write_rows

FOLDER = DATA / "judgement"
CHARACTERS_PER_TOKEN = 4

Body = dict[str, Any]
Model = Callable[[Body], Body]


def read_tabs(name: str) -> list[Row]:
    with (FOLDER / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def serve(model: Model, properties: bytes = b"{}") -> str:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send(200, properties)

        def do_POST(self) -> None:
            try:
                status, reply = (
                    200,
                    json.dumps(
                        model(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                    ).encode(),
                )
            except urllib.error.HTTPError as error:
                status, reply = error.code, error.read()
            self.send(status, reply)

        def send(self, status: int, reply: bytes) -> None:
            self.send_response(status)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *_: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1"


def review(rows: list[Row], server: str, *options: str) -> list[Payment]:
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder) / "workspace.countersign"
        call(workspace, "history", "import", FOLDER / "history.csv")
        call(workspace, "policy", "guidance", FOLDER / "guidance.txt")
        earlier = call(workspace, "review", FOLDER / "earlier.csv", "--rules-only")["payments"]
        ids = {str(payment["line"]): str(payment["id"]) for payment in earlier}
        for step in read_tabs("officer.tsv"):
            if step["action"] == "note":
                call(workspace, "note", ids[step["line"]], step["words"])
            else:
                call(
                    workspace, "decide", ids[step["line"]], "reject", "--overrule", "--reason", step["words"]
                )
        run = write_rows(Path(folder) / "run.csv", rows, list(rows[0]))
        payments: list[Payment] = call(workspace, "review", run, "--base-url", server, *options)["payments"]
        return payments


def question_in(request: Body) -> Body:
    question: Body = json.loads(request["messages"][1]["content"])
    return question


def measure_facts(rows: list[Row], cases: list[Row]) -> None:
    requests: list[Body] = []

    def approve(request: Body) -> Body:
        requests.append(request)
        opinion = {"label": "Goods", "explanation": "Ordinary.", "verdict": "approve"}
        entries = [{"payment_id": line["payment_id"], **opinion} for line in question_in(request)["payments"]]
        return {"choices": [{"message": {"content": json.dumps({"assessments": entries})}}]}

    payments = review(rows, serve(approve), "--provider", "openai-chat", "--model", "scripted")
    shown = {
        line["payment_id"]: request["messages"][1]["content"]
        for request in requests
        for line in question_in(request)["payments"]
    }
    problems = [case for case in cases if case["expect"] == "stop"]
    found = sum(
        any(
            fact.lower() in shown[payments[int(case["line"]) - 2]["id"]].lower()
            for fact in case["facts"].split("|")
        )
        for case in problems
    )
    characters = sum(len(json.dumps(request, separators=(",", ":"))) for request in requests)
    print(f"The deciding fact is in the request for {found} of {len(problems)} problems.")
    print(
        f"{len(requests)} requests, and about {characters // CHARACTERS_PER_TOKEN // len(rows)} input tokens a line."
    )


def measure_model(url: str, rows: list[Row], cases: list[Row], with_dossiers: bool) -> None:
    tokens = [0]

    def relay(request: Body) -> Body:
        if not with_dossiers:
            request["messages"][1]["content"] = json.dumps(
                {"payments": question_in(request)["payments"]}, separators=(",", ":")
            )
        sent = urllib.request.Request(
            f"{url}/v1/chat/completions", json.dumps(request).encode(), {"Content-Type": "application/json"}
        )
        with urllib.request.urlopen(sent) as response:
            reply: Body = json.load(response)
        tokens[0] += reply["usage"]["prompt_tokens"]
        return reply

    labelled = [rows[int(case["line"]) - 2] for case in cases]
    with urllib.request.urlopen(f"{url}/props") as response:
        server = serve(relay, response.read())
    payments = review(labelled, server, "--provider", "llama.cpp", "--timeout", "3600", "--temperature", "0")
    print(
        "With" if with_dossiers else "Without",
        f"dossiers, at {tokens[0] // len(cases)} input tokens a line in all turns:",
    )
    for expected in ("stop", "pass"):
        lines = [payment for payment, case in zip(payments, cases) if case["expect"] == expected]
        objections = sum("objection" in line for line in lines)
        unassessed = sum("advice" not in line for line in lines)
        print(
            f"  of {len(lines)} lines to {expected}, it objected to {objections}; unassessed: {unassessed}",
            flush=True,
        )


def main() -> None:
    require_data()
    rows, cases = read_rows(FOLDER / "run.csv"), read_tabs("cases.tsv")
    if len(sys.argv) == 1:
        measure_facts(rows, cases)
    for url in sys.argv[1:]:
        for with_dossiers in (True, False):
            measure_model(url, rows, cases, with_dossiers)


if __name__ == "__main__":
    main()
