from collectors.analysis.systemd_units import read_service


def test_repeated_keys_add_up_and_an_empty_one_starts_again():
    unit = "[Service]\nEnvironment=OLD=1\nExecStart=old\nExecStartPre=-%h/prepare\nUser=a\n"
    drop_in = '[Service]\nEnvironment=\nEnvironment="A=1 2" B=%h\nExecStart=\nExecStart=/bin/x \\\n# no\n  serve\n'
    assert read_service([unit, drop_in]) == (
        "a",
        [("ExecStartPre", ["~/prepare"], 4), ("ExecStart", ["/bin/x", "serve"], 5)],
        [("A", "1 2", 3), ("B", "~", 3)],
    )


def test_only_the_service_section_counts_and_a_program_may_run_under_another_name():
    unit = "[Unit]\nExecStart=no\n[Service]\r\nExecStart=-@/bin/x name -p\\"
    assert read_service([unit]).commands == [("ExecStart", ["/bin/x", "-p"], 4)]
