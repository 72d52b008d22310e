package dev.waybill.orders.sms;

import java.util.Map;
import java.util.Set;

/** Twilio's error codes in plain words. Its own words are not kept, because they quote the customer's number. */
public final class ProviderErrors {

    static final String OPTED_OUT = "21610";

    private static final Set<String> OF_THE_SENDER =
            Set.of("21212", "21601", "21603", "21609", "21660", "21661", "21701", "21703");
    private static final Map<String, String> OF_THE_ACCOUNT = Map.of(
            "30002", "The account at the SMS provider is suspended",
            "30032", "The SMS provider has not verified the toll-free number that messages come from",
            "30034", "The number that messages come from is not registered with the SMS provider for US recipients",
            "572006", "The SMS provider does not let this account send the message");

    /** The sender is of no use at all, or only in this recipient's country. */
    private static final Set<String> OF_THE_SENDER_THERE = Set.of("21606", "21659");

    private static final Map<String, String> MEANINGS = Map.of(
            "21211", "The number is not valid",
            "21408", "The account may not send to that country",
            "21606", "The shop's number cannot send to that country",
            "21659", "The shop's number cannot send to that country",
            "21614", "The number takes no text messages",
            "21617", "The text is too long",
            "30003", "The phone could not be reached",
            "30005", "The number is not in use",
            "30006", "The number is a landline, or its network could not be reached",
            "30007", "The message was filtered as unwanted");

    private ProviderErrors() {}

    /** Whether every message would meet it. */
    public static boolean stopsAll(String code) {
        return OF_THE_SENDER.contains(code) || OF_THE_ACCOUNT.containsKey(code);
    }

    /** Whether every message would meet it, given that one to the sender's own country has. */
    public static boolean stopsAllIfAtHome(String code) {
        return OF_THE_SENDER_THERE.contains(code);
    }

    /** Why nothing can be sent, with the fix. */
    public static String explainStop(String code) {
        String meaning = OF_THE_ACCOUNT.get(code);
        return meaning != null
                ? meaning + " (error " + code + "). Put that right in the provider's console."
                : "The SMS provider refuses the sender (error " + code + "). Check waybill.sms.from.";
    }

    static String explain(String code) {
        String meaning = MEANINGS.getOrDefault(code, "The provider could not deliver it");
        return code.matches("\\d{1,9}") ? meaning + " (error " + code + ")." : meaning + ".";
    }
}
