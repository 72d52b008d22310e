package dev.waybill.contracts.people;

import jakarta.validation.constraints.NotNull;

/** A password that a person chooses, and the one that it replaces. */
public record PasswordChange(
        @NotNull String current, @NotNull String password) {

    @Override
    public String toString() {
        return "a change of password";
    }
}
