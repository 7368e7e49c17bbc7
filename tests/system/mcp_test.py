"""`tafnt mcp`, over its real pipes."""

import base64
import json
import os
import shutil

import harness
from harness import SAMPLE, tafnt

META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {}}


def request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 7, "method": method, "params": params})


def serve(*lines):
    output = tafnt("mcp", input="\r\n".join(lines).encode()).stdout
    return [json.loads(line) for line in output.splitlines()]


def call(name, **arguments):
    (reply,) = serve(request("tools/call", name=name, arguments=arguments, _meta=META))
    return reply["result"]


class Mcp(harness.InFolder):
    def setUp(self):
        super().setUp()
        shutil.copy(SAMPLE, "s.fnt")

    def test_both_ways_to_start(self):
        old, older, found, listed = (reply["result"] for reply in serve(
            request("initialize", protocolVersion="2031-01-01"),
            '{"jsonrpc": "2.0", "method": "notifications/initialized"}', "",
            request("initialize", protocolVersion="2025-06-18"),
            request("server/discover", _meta=META), request("tools/list", _meta=META)))
        self.assertEqual([old["protocolVersion"], older["protocolVersion"]],
                         ["2025-11-25", "2025-06-18"])
        self.assertIn("2026-07-28", found["supportedVersions"])
        self.assertEqual((listed["resultType"], listed["cacheScope"]), ("complete", "public"))
        schemas = {tool["name"]: tool["inputSchema"] for tool in listed["tools"]}
        self.assertEqual({name: schema["required"] for name, schema in schemas.items()}, {
            **dict.fromkeys(["info", "render", "sheet", "check"], ["font"]), "diff": ["a", "b"]})
        self.assertEqual(schemas["render"]["properties"]["max-width"]["type"], "integer")
        self.assertNotIn("output", schemas["sheet"]["properties"])

    def test_each_tool_gives_what_its_command_does(self):
        tafnt("convert", "s.fnt", "--spacing", 1, "-o", "wide.fnt")
        for name, arguments, words in (
            ("info", {"font": "s.fnt", "list": True, "json": False}, ["s.fnt", "--list"]),
            ("check", {"font": ["s.fnt", "wide.fnt"]}, ["s.fnt", "wide.fnt"]),
            ("diff", {"a": "s.fnt", "b": "wide.fnt"}, ["s.fnt", "wide.fnt"]),
            ("sheet", {"font": "s.fnt", "scale": 2}, ["s.fnt", "--scale", 2, "-o", "-"]),
            *(("render", {"font": "s.fnt", "text": text, "shadow": True},
               ["s.fnt", "--shadow", "--text", text]) for text in ("-o", "ab", "abc")),
        ):
            result = call(name, **arguments)
            (content,) = result["content"]
            is_image = content["type"] == "image"
            ours = base64.b64decode(content["data"]) if is_image else content["text"].encode()
            self.assertEqual(ours, tafnt(name, *words, status=None).stdout, name)
            self.assertFalse(result["isError"], name)
        self.assertIn("lacks them", call("render", font="s.fnt", text="aé")["content"][1]["text"])
        self.assertIn("same", call("diff", a="s.fnt", b="s.fnt")["content"][0]["text"])

    def test_a_failure_is_a_result_and_no_file_is_written(self):
        for words, name, arguments in (
            ("none.fnt: cannot read", "info", {"font": "none.fnt"}),
            ("font is required", "info", {}),
            ("not a pipe", "info", {"font": "-"}),
            ("not a pipe", "check", {"font": "s.fnt", "text-file": "/dev/stdin"}),
            ("no argument output", "sheet", {"font": "s.fnt", "output": "x.png"}),
            ("from 1 to 256", "sheet", {"font": "s.fnt", "scale": 0}),
            ("true or false", "info", {"font": "s.fnt", "list": "no"}),
            ("text or a number", "info", {"font": {"a": "s.fnt"}}),
        ):
            result = call(name, **arguments)
            self.assertTrue(result["isError"], words)
            self.assertIn(words, result["content"][0]["text"])
        self.assertEqual(os.listdir(), ["s.fnt"])

    def test_a_bad_message_gets_its_error_and_the_server_goes_on(self):
        cases = {
            "{": -32700, "[]": -32600, '{"jsonrpc": "2.0", "id": null, "method": "ping"}': -32600,
            "[" * 100000: -32600, request("ping", pad="x" * 2**20): -32600,
            request("resources/list"): -32601, request("tools/call", name="convert"): -32602,
            request("tools/call", name="info", arguments=[]): -32602,
            request("server/discover"): -32602,
            request("tools/list", _meta=dict.fromkeys(META, "1900-01-01")): -32022,
        }
        *errors, last = serve(*cases, request("ping"))
        self.assertEqual([reply["error"]["code"] for reply in errors], list(cases.values()))
        self.assertEqual(last, {"jsonrpc": "2.0", "id": 7, "result": {}})


if __name__ == "__main__":
    harness.main()
