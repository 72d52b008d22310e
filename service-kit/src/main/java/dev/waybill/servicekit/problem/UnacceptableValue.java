package dev.waybill.servicekit.problem;

import tools.jackson.core.JsonParser;
import tools.jackson.databind.exc.MismatchedInputException;

/** Thrown while JSON is read, with a message that is fit for the reply. Jackson adds the path to the field. */
public final class UnacceptableValue extends MismatchedInputException {

    /** @param detail continues the field's name, as in "must not hold a NUL character" */
    public UnacceptableValue(JsonParser parser, String detail) {
        super(parser, detail);
    }
}
