package dev.waybill.launcher.command;

import static java.util.stream.Collectors.joining;

import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A unit that runs the command in the foreground. That way systemd starts the whole, and the supervisor its parts.
 *
 * @param environment the caller's, of which the unit keeps what finds Java and the servers
 */
record SystemdUnit(Path script, String command, Home home, String user, Map<String, String> environment) {

    private static final List<String> KEPT = List.of("PATH", "JAVA_HOME", "XDG_CACHE_HOME", "LANG", "LC_ALL");

    String text() {
        var variables = Stream.concat(
                Stream.of("WAYBILL_HOME=" + home.root()),
                KEPT.stream().filter(environment::containsKey).map(name -> name + "=" + environment.get(name)));
        return """
                # Save this as /etc/systemd/system/waybill.service. Then run `waybill down`, and
                # `systemctl daemon-reload && systemctl enable --now waybill`.
                [Unit]
                Description=Waybill
                After=network.target
                RequiresMountsFor=%s
                StartLimitIntervalSec=0

                [Service]
                User=%s
                %s
                ExecStart=/usr/bin/env bash %s %s
                Restart=on-failure
                RestartSec=10
                # Only the command gets SIGTERM. It stops the parts in order.
                KillMode=mixed
                TimeoutStopSec=240
                SuccessExitStatus=143
                # A part that the kernel kills for its memory is restarted alone.
                OOMPolicy=continue
                LimitNOFILE=65536

                [Install]
                WantedBy=multi-user.target
                """.formatted(
                        quoted(home.root().toString()),
                        user,
                        variables.map(it -> "Environment=" + quoted(it)).collect(joining("\n")),
                        quoted(script.toString()).replace("$", "$$"),
                        command);
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("%", "%%")
                + '"';
    }
}
