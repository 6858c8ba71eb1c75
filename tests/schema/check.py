#!/usr/bin/python3
"""Holds the JSON Schemas to the loader, which is asked what it knows: it answers an unknown word with the choices.

Usage: tests/schema/check.py LOCKSIM
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml
from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
LOCKSIM = str(Path(sys.argv.pop(1)).resolve())
SCHEMA, MACHINE_SCHEMA = (json.loads(subprocess.check_output([LOCKSIM, "generate", name]))
                          for name in ("schema", "machine-schema"))
DEFINITIONS = SCHEMA["definitions"]
UNKNOWN = "qqqqqqqqqqqq"


def with_keys(keys):
    return "threads: {t: {do: [work: 1ns]}}\n" + keys


def with_step(step):
    return "objects: {o: }\nroutines: {r: []}\nthreads: {t: {do: [" + step + "]}}"


# A scenario for each kind of map, with "?" among that map's keys.
MAPS = {
    "scenario": with_keys("?: 1"),
    "jvm": with_keys("jvm: {?}"),
    "periodic_gc": with_keys("jvm: {gc: {?}}"),
    "machine": with_keys("machine: {?}"),
    "topology": with_keys("machine: {topology: {?}}"),
    "thread": "threads: {t: {?}}",
    "routine": with_keys("routines: {r: {?}}"),
    "branch": with_step("choose: [{?}]"),
    "expectation": with_step("{print: o, expect: {?}}"),
    "measured_times": with_step("work: {measured: times.csv, ?}"),
}
CHOICES = {
    "jdk_version": with_keys("jvm: {version: ?}"),
    "jvm/properties/bits": with_keys("jvm: {bits: ?}"),
    "jvm/properties/spin": with_keys("jvm: {spin: ?}"),
    "lock_kind": with_keys("objects: {o: {lock: ?}}"),
    "step/properties/gc": with_step("gc: ?"),
    "expectation/properties/state": with_step("{print: o, expect: {state: ?}}"),
    "measured_times/properties/unit": with_step("work: {measured: [1], unit: ?}"),
}
MISTAKES = [
    "seed: 1", "threads: {}", "threads: {t: {count: 2}}", "threads: {t: [work: 1ns]}",
    "threads: {t: {do: {work: 1ns}}}", "threads: {t: {count: -1, do: []}}", "threads: {t: {virtual: maybe, do: []}}",
    *map(with_keys, [
        "duration: 100", "duration: 2 sec", "warmup: exp(1ms)", "jvm: 17", "jvm: {version: 9}", "jvm: {bits: 16}",
        "jvm: {version: 170.0.1}", "jvm: {gc: {every: 1ms}}", "machine: {cores: 0}", "machine: {cores: four}",
        "machine: {cpu_limit: half}", "machine: {costs: {cass: 1ns}}", "machine: {costs: {cas: 5}}", "objects: [a, b]",
        "objects: {o: Counter}", "objects: {o: {lock: Mutex}}", "objects: {o: {queue: 1, lock: ideal}}",
        "objects: {o: {lock: Semaphore, permits: many}}", "variables: {items: }", "params: {n: [1, 2]}"]),
    *map(with_step, [
        "snyc: o", "work", "{}", "'work:1ns'", "work: 200", "work: -1ns", "work: normal(1us)", "work: uniform(1us)",
        "{work: 1ns, sleep: 1ns}", "do: [work: 1ns]", "{work: 1ns, timeout: 1ms}", "{print: o, lable: x}", "repeat: 3",
        "{for: 1..3, do: []}", "set: o", "gc: old", "park: 1ms", "{sync: o, do: [wiat: o]}", "{call: r, do: []}",
        "{print: o, expect: {state: fat}}"]),
]
UNUSUAL = [
    *map(with_keys, [
        "jvm: {version: 1.8}", "jvm: {version: 17.0.15}", "jvm: {version: 8u472}", "jvm: {flags: [-Xint]}", "jvm:",
        "duration: 1.5e3 µs\nwarmup: 0", "params: {n: 2}\nmachine: {cores: 2 * $n, cpu_limit: none}", "seed: 1 << 4",
        "params: {kind: Semaphore}\nobjects: {o: {lock: $kind, permits: 2}}", "x-anchors: [1]",
        "routines: {r: {params: {a: }, do: [work: $a]}}"]),
    *map(with_step, [
        "yield", "{park: , timeout: 1ms}", "{work: 1_000ns, poll: never}", "synchronized: o", "call: r",
        "work: {measured: [1, 2], unit: ms}", "sleep: 'pareto(1us, 1.5)'", "choose: [{weight: 0.5, do: [yield]}]",
        "{print: o, label: 1, expect: {biased_to: , hashed: false}}", "{if: true, else: [yield]}"]),
]


def complaints(text, schema=SCHEMA):
    return [error.message for error in Draft7Validator(schema).iter_errors(yaml.load(text, yaml.CSafeLoader))]


def refusal(text):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8") as file:
        print(text, file=file, flush=True)
        done = subprocess.run([LOCKSIM, "run", file.name], capture_output=True, text=True, check=False)
    return done.stderr if done.returncode == 2 else ""


def loaders_choices(template):
    message = refusal(template.replace("?", UNKNOWN))
    listed = re.search(r"the choices are: (.*)", message)
    assert listed, f"{template}\ngave no choices: {message}"
    return set(listed[1].split(", "))


def defined(path):
    schema = DEFINITIONS
    for key in path.split("/"):
        schema = schema[key]
    return schema


class SchemaAndLoader(unittest.TestCase):
    def test_both_are_schemas(self):
        Draft7Validator.check_schema(SCHEMA)
        Draft7Validator.check_schema(MACHINE_SCHEMA)

    def test_every_map_is_compared_and_its_keys_are_described(self):
        maps = {name: schema["properties"] for name, schema in DEFINITIONS.items() if "properties" in schema}
        self.assertEqual(set(maps), {*MAPS, "costs", "object", "step"})
        for name, keys in maps.items():
            for key, schema in keys.items():
                described = schema if "description" in schema else defined(schema["$ref"].split("/", 2)[2])
                self.assertIn("description", described, f"{key} in {name}")

    def test_keys(self):
        for name, template in MAPS.items():
            self.assertEqual(set(DEFINITIONS[name]["properties"]), loaders_choices(template), name)
            self.assertIs(DEFINITIONS[name]["additionalProperties"], False, name)

    def test_choices(self):
        for path, template in CHOICES.items():
            self.assertEqual(set(map(str, defined(path)["anyOf"][0]["enum"])), loaders_choices(template), path)

    def test_steps_and_the_keys_beside_them(self):
        all_keys = set()
        for step, rule in DEFINITIONS["step"]["dependencies"].items():
            keys = loaders_choices(with_step("{" + step + ": r, ?}"))
            self.assertEqual(set(rule["propertyNames"]["enum"]), keys, step)
            all_keys |= keys
        self.assertEqual(set(DEFINITIONS["step"]["properties"]), all_keys)

    def test_each_kind_of_object(self):
        all_keys = set()
        locks = [f"lock: {kind}" for kind in loaders_choices(CHOICES["lock_kind"])]
        for kind in ["class: A", "queue: 1", "condition: gate", *locks]:
            template = with_keys("objects: {o: {" + kind + ", ?}}")
            keys = loaders_choices(template)
            all_keys |= keys
            # Each of these would make it another kind.
            for key in set(DEFINITIONS["object"]["properties"]) - {"lock", "queue", "condition"}:
                self.assertEqual(not complaints(template.replace("?", f"{key}: 1")), key in keys, f"{key} with {kind}")
        self.assertEqual(set(DEFINITIONS["object"]["properties"]), all_keys)

    # They are too many for a message to list. Their descriptions send the reader to the manual.
    def test_costs(self):
        costs = set(DEFINITIONS["costs"]["properties"])
        self.assertIn("cas", costs)
        self.assertEqual(refusal(with_keys("machine: {costs: " + json.dumps(dict.fromkeys(costs, "1us")) + "}")), "")
        self.assertEqual(costs - set(re.findall(r"`(\w+)`", (ROOT / "docs/costs.md").read_text())), set())

    def test_the_projects_own_files_are_valid(self):
        files = [path for folder in ("scenarios", "tests", "bench") for path in (ROOT / folder).rglob("*.yaml")
                 if "node_modules" not in path.parts]
        self.assertGreater(len(files), 150)
        for path in files:
            schema = MACHINE_SCHEMA if "machines" in path.relative_to(ROOT).parts else SCHEMA
            self.assertEqual(complaints(path.read_text(), schema), [], path)

    def test_both_refuse_mistakes(self):
        for text in MISTAKES:
            self.assertTrue(refusal(text), text)
            self.assertTrue(complaints(text), text)

    def test_both_take_unusual_spellings(self):
        for text in UNUSUAL:
            self.assertEqual(refusal(text), "", text)
            self.assertEqual(complaints(text), [], text)

    def test_machine_files(self):
        for text in ("cores: 2", "machine: {costs: {cas: 5ns}}"):
            self.assertEqual(complaints(text, MACHINE_SCHEMA), [], text)
        for text in ("threads: {}", "{machine: {cores: 2}, cores: 2}", "machine: {core: 2}"):
            self.assertTrue(complaints(text, MACHINE_SCHEMA), text)


if __name__ == "__main__":
    unittest.main()
