package dev.waybill.launcher.command;

import static java.util.stream.Collectors.joining;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.JsonApi;
import dev.waybill.launcher.Part;
import dev.waybill.servers.ServerFailure;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The way back in for an owner who is locked out. Being able to read the home is their proof. */
@Command(name = "reset-password", description = "Give a person a new password for their next log-in to the dashboard.")
final class ResetPasswordCommand implements Runnable {

    @Parameters(paramLabel = "NAME", description = "As the People page shows it.")
    String name = "";

    @Override
    public void run() {
        var parts = Homes.theOne();
        var orders = JsonApi.ofOrders(parts.plan());
        var people = orders.get("/users").path("items");
        if (people.valueStream()
                .noneMatch(person -> person.path("name").asString().equalsIgnoreCase(name))) {
            var admins = people.valueStream()
                    .filter(person -> person.path("role").asString().equals("admin"))
                    .map(person -> person.path("name").asString())
                    .collect(joining(", "));
            throw new ServerFailure(
                    "No stored account has that name.%s The user admin is in the settings: its password is WAYBILL_ADMIN_PASSWORD in %s."
                            .formatted(
                                    admins.isEmpty() ? "" : " The admins are: " + admins + ".",
                                    EnvFile.in(parts.home())));
        }
        var reset = orders.send("POST", "/users/" + name + "/reset", Map.of());
        System.err.printf(
                "Log in at %s with this password, and then choose your own:%n",
                parts.plan().url(Part.DASHBOARD));
        System.out.println(reset.path("password").asString());
    }
}
