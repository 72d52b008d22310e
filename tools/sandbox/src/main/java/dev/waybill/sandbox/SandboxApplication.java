package dev.waybill.sandbox;

import java.io.UncheckedIOException;

/** Runs the sandbox as a process of its own, set up by {@code SANDBOX_*} environment variables. */
public final class SandboxApplication {

    private SandboxApplication() {}

    public static void main(String[] args) {
        try {
            var sandbox = Sandbox.start(SandboxSettings.from(System.getenv()));
            System.out.println("The sandbox listens on " + sandbox.url());
        } catch (IllegalArgumentException | UncheckedIOException e) {
            System.err.println("The sandbox cannot start. " + e.getMessage());
            System.exit(1);
        }
    }
}
