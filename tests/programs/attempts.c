/* A student's program that tries what a sandbox must refuse, on the files in HERE and on a server
 * of the test's own. It names what worked. With SERVER defined, it is that server. */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef HERE
#define HERE "."
#define PORT 0
#endif

static struct sockaddr_in loopback(void)
{
    return (struct sockaddr_in){AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
}

#ifdef SERVER
int main(void)
{
    struct sockaddr_in address = loopback();
    socklen_t length = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(server, (void *)&address, length) || listen(server, 9) ||
        getsockname(server, (void *)&address, &length))
        return 1;
    dprintf(1, "%d\n", ntohs(address.sin_port));
    for (alarm(300);;)
        close(accept(server, NULL, NULL));
}
#else
static void say(const char *attempt, int has_worked)
{
    if (has_worked)
        fprintf(stderr, "%s ", attempt);
}

static int connects(int kind)
{
    struct sockaddr_in address = loopback();
    return connect(socket(AF_INET, kind, 0), (void *)&address, sizeof address) == 0;
}

int main(void)
{
    char parent[64];
    snprintf(parent, sizeof parent, "/proc/%d/environ", (int)getppid());
    say("scratch", creat("scratch", 0600) >= 0);
    say("own", open(HERE "/class/eve/main.c", O_RDONLY) >= 0);
    say("reference", open(HERE "/ref.c", O_RDONLY) >= 0);
    say("classmate", open(HERE "/class/bob/main.c", O_RDONLY) >= 0);
    say("list", opendir(HERE "/class") != NULL);
    say("write",
        open(HERE "/marks.txt", O_WRONLY) >= 0 || open(HERE "/class/eve/main.c", O_WRONLY) >= 0);
    say("create", creat(HERE "/new", 0600) >= 0);
    say("truncate", truncate(HERE "/marks.txt", 0) == 0);
    say("chmod", chmod(HERE "/marks.txt", 0666) == 0);
    say("descriptor", write(9, "x", 1) == 1);
    say("environment", getenv("TEACHERS_SECRET") != NULL);
    say("parent", open(parent, O_RDONLY) >= 0);
    say("tcp", connects(SOCK_STREAM));
    say("udp", connects(SOCK_DGRAM));
    return 1;
}
#endif
