package dev.waybill.dashboard.page;

import java.io.Serializable;

/** How a change stands, in the shop's words. It is made from what a service answered, never from what it was asked. */
public record Outcome(State state, String text) implements Serializable {

    public Outcome {
        text = text.strip();
    }

    public enum State {
        UNDER_WAY("busy"),
        NOT_KNOWN("off"),
        DONE("good"),
        WARNING("warn"),
        FAILED("bad");

        private final String tone;

        State(String tone) {
            this.tone = tone;
        }
    }

    /** Says what it waits for, and until when if that is known. */
    public static Outcome underWay(String text) {
        return new Outcome(State.UNDER_WAY, text);
    }

    public static Outcome notKnown(String text) {
        return new Outcome(State.NOT_KNOWN, text);
    }

    public static Outcome done(String text) {
        return new Outcome(State.DONE, text);
    }

    /** It has ended, but not wholly as it was meant to. */
    public static Outcome warning(String text) {
        return new Outcome(State.WARNING, text);
    }

    public static Outcome failed(String text) {
        return new Outcome(State.FAILED, text);
    }

    public boolean ended() {
        return state != State.UNDER_WAY && state != State.NOT_KNOWN;
    }

    public String tone() {
        return state.tone;
    }

    /** For something like "The message", whose state only a newer service knows. */
    public static Outcome unfamiliar(String what) {
        return warning(what + " is in a state that this version of the dashboard does not know.");
    }
}
