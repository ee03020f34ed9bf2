"""Memory, events and signals that two processes share, neither being the other's child."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import run_on_gpu, software_gpu_only

pytestmark = software_gpu_only


@pytest.mark.parametrize("program, gpus", [
    ("softgpu_sharing", 1), ("softgpu_sharing", 2), ("softgpu_hip", 1), ("softgpu_hip", 2)])
def test_a_process_uses_the_memory_of_another(program, gpus):
    def play(scenario, connection):
        with connection:
            return run_on_gpu(program, scenario, gpus=gpus, stdin=connection).stdout

    with ThreadPoolExecutor() as pool:
        sides = [pool.submit(play, *side) for side in
                 zip(["exports_to_a_peer", "imports_from_a_peer"], socket.socketpair())]
    outcomes = [str(side.exception() or side.result()) for side in sides]
    assert outcomes == ["passed\n"] * 2, "\n".join(outcomes)
