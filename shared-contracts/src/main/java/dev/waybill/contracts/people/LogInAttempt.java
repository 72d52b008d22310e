package dev.waybill.contracts.people;

import jakarta.validation.constraints.NotNull;

/** What somebody typed into the log-in form. */
public record LogInAttempt(@NotNull String name, @NotNull String password) {

    @Override
    public String toString() {
        return "an attempt to log in";
    }
}
