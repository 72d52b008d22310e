package dev.waybill.contracts.people;

/** Whether a log-in was ended: by logging out, or by a removal, a new role or a new password. */
public record LogInState(boolean ended) {}
