package dev.waybill.contracts.round;

/** A person who can be given a round. */
public record Driver(String name) {}
